"""Serve an H.264 MP4 as a camera would, on loopback: `rtsp_server.py VIDEO PORT USER PASSWORD`.

Runs under the system's Python, where GStreamer's bindings are, and prints its port when ready.
"""

import sys

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst  # noqa: E402
from gi.repository import GstRtspServer as Rtsp  # noqa: E402

video, port, user, password = sys.argv[1:]
Gst.init(None)

permissions = Rtsp.RTSPPermissions()
for permission in ("media.factory.access", "media.factory.construct"):
    permissions.add_permission_for_role("viewer", permission, True)
token = Rtsp.RTSPToken()
token.set_string("media.factory.role", "viewer")
auth = Rtsp.RTSPAuth()
auth.add_basic(Rtsp.RTSPAuth.make_basic(user, password), token)

factory = Rtsp.RTSPMediaFactory()
factory.set_launch(f'filesrc location="{video}" ! qtdemux ! rtph264pay name=pay0')
factory.set_permissions(permissions)

server = Rtsp.RTSPServer(address="127.0.0.1", service=port)
server.set_auth(auth)
server.get_mount_points().add_factory("/cab", factory)
server.attach(None)
print(server.get_bound_port(), flush=True)
GLib.MainLoop().run()
