import datetime as dt
from functools import reduce

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pynmeagps import GET, NMEAMessage

from lineside.files.errors import InputError
from lineside.workflows.logs import read_gnss
from lineside.workflows.logs.nmea import NmeaDecoder

MIDNIGHT_S = 1_706_745_600  # the start of 1 February 2024
TIMES_S = [MIDNIGHT_S - 1, MIDNIGHT_S, MIDNIGHT_S + 1]
seeded = settings(derandomize=True, deadline=None, max_examples=100, database=None)


def sentence(body):
    return f"${body}*{reduce(lambda total, byte: total ^ byte, body.encode(), 0):02X}\r\n"


def gga(clock, quality=1):
    return sentence(f"GNGGA,{clock},5030.0000,N,00415.0000,W,{quality},08,2.0,56.0,M,48.5,M,,")


def rmc(clock, date, status="A"):
    return sentence(f"GNRMC,{clock},{status},5030.0000,N,00415.0000,W,10.0,90.0,{date},,,A")


def gpx_point(time):
    return f'<trkpt lat="50.5" lon="-4.25"><time>{time}</time></trkpt>'


EPOCHS = [("235959.00", "310124"), ("000000.00", "010224"), ("000001.00", "010224")]
NMEA = "".join(gga(clock) + rmc(clock, date) for clock, date in EPOCHS)
GGA_ONLY = "".join(gga(clock) for clock, _ in EPOCHS)
ISO = ["2024-01-31T23:59:59Z", "2024-02-01T00:00:00", "2024-02-01T01:00:01+01:00"]
GPX = (
    '\ufeff<?xml version="1.0"?><gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">'
    f"<trk><trkseg>{'</trkseg><trkseg>'.join(map(gpx_point, ISO))}</trkseg></trk></gpx>"
)


@pytest.fixture
def read(tmp_path):
    def run(text, **options):
        path = tmp_path / "fixes.log"
        path.write_text(text, encoding="utf-8", newline="")
        return read_gnss(path, **options)

    return run


@pytest.mark.parametrize(
    "text",
    [
        NMEA,
        "".join(f"12:00 NMEA,{line},17\n" for line in NMEA.split()),
        GGA_ONLY + rmc("000001.00", "010224"),
        rmc("235958.00", "060180", "V") + NMEA + gga("000002.00", quality=0),
        GPX,
        "time,latitude,longitude\n" + "".join(f"{time},50.5,-4.25\n" for time in ISO),
        "Lng;Lat;UTC\n0;0;2024-01-31 23:59:58\n" + "".join(f"-4,25;50,5;{t}\n" for t in ISO),
    ],
    ids=["nmea", "stamped", "late date", "no fix", "gpx", "csv", "spreadsheet"],
)
def test_every_format_gives_the_same_fixes_across_midnight(read, text):
    log = read(text)
    assert log.utc
    assert log.time_s.tolist() == TIMES_S
    assert set(zip(log.lat_deg, log.lon_deg, strict=True)) == {(50.5, -4.25)}


def test_nmea_gives_speed_and_the_receivers_own_error(read):
    statistics = sentence("GNGST,000001.00,1.0,1.0,1.0,0.0,0.3,0.4,1.0")
    log = read(NMEA + statistics + gga("000002.00", quality=6))
    assert log.speed_mps[:3] == pytest.approx([5.144] * 3, abs=0.001)
    assert log.sigma_m.tolist() == [6, 6, 0.5, np.inf]


@pytest.mark.parametrize("kind", ["GGA", "RMC", "GLL", "GNS"])
@pytest.mark.parametrize("place", [(-33.8688, 151.2093), (0.004, -78.5)])
def test_sentences_written_by_another_library_are_read(read, kind, place):
    moment = dt.datetime.fromtimestamp(MIDNIGHT_S + 3723.5, dt.UTC)
    fields = {"lat": place[0], "lon": place[1], "quality": 4, "status": "A", "posMode": "A"}
    fields |= {"time": moment.time(), "date": moment.date(), "day": 1, "month": 2, "year": 2024}
    written = (NMEAMessage("GN", name, GET, **fields).serialize() for name in (kind, "ZDA"))
    log = read(b"".join(written).decode())
    assert log.time_s.tolist() == [moment.timestamp()]
    assert (*log.lat_deg, *log.lon_deg) == pytest.approx(place, abs=1e-7)


def test_nmea_without_dates_takes_a_nearby_day_or_counts_from_its_first_fix(read):
    assert read(GGA_ONLY, near_utc_s=MIDNIGHT_S + 3600).time_s.tolist() == TIMES_S
    log = read(GGA_ONLY)
    assert (log.utc, log.time_s.tolist()) == (False, [0, 1, 2])


def test_damaged_sentences_are_skipped_aloud(read, caplog):
    log = read(NMEA + gga("000002.00").replace("5030", "5930") + gga("000003.00")[:30])
    assert log.time_s.tolist() == TIMES_S
    assert "skipped 2 lines with a bad or missing checksum (lines 7, 8)" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GGA_ONLY.replace("5030", "5930"), "every checksum is wrong"),
        (gga("000000.00", quality=0), "has only lines with no fix"),
        (GPX[:200], "is not valid GPX"),
        ('<gpx><trk><trkseg><trkpt lat="1" lon="2"/></trkseg></trk></gpx>', "no readable time"),
        ("time,lat,lon\n0,175134,156757\n", "not in degrees"),
        ("time,x,y\n0,1,2\n", "has no latitude and no longitude column"),
        ("\0\0\0 ftypmp41", "is a video"),
    ],
)
def test_a_log_that_cannot_be_used_says_why(read, text, message):
    with pytest.raises(InputError, match=f"fixes.log.*{message}"):
        read(text)


def test_a_real_log_keeps_every_row_and_marks_its_dead_reckoning(real_data):
    log = read_gnss(real_data / "gnss-brussels" / "28573.csv")
    assert (len(log.time_s), np.isinf(log.sigma_m).sum()) == (1453, 846)


def test_a_live_fix_comes_as_soon_as_its_usual_sentences_are_in():
    decoder = NmeaDecoder()
    counts = [len(decoder.feed(line.encode())) for line in NMEA.splitlines(keepends=True)]
    assert counts == [0, 0, 1, 1, 0, 1]


@seeded
@given(st.integers(1, 200), st.binary(max_size=40))
def test_a_live_stream_may_be_cut_anywhere_and_start_with_noise(size, noise):
    decoder, stream = NmeaDecoder(), noise + NMEA.encode()
    fixes = [fix for n in range(0, len(stream), size) for fix in decoder.feed(stream[n : n + size])]
    assert [fix.utc_s for fix in fixes] == TIMES_S


@seeded
@given(
    st.sampled_from(["GGA", "RMC", "GLL", "GNS", "GST", "ZDA"]),
    st.lists(
        st.sampled_from(["", "1", "A", "N", "120000", "5030.0", "99999.9", "nan"]), max_size=14
    ),
)
def test_odd_fields_under_a_good_checksum_give_no_impossible_fix(kind, fields):
    fixes = NmeaDecoder().feed((sentence(",".join([f"GP{kind}", *fields])) + NMEA).encode())
    assert len(fixes) >= 3
    assert all(abs(fix.lat_deg) <= 90 and abs(fix.lon_deg) <= 180 for fix in fixes)
