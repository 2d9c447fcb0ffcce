"""Drawn boards, signs, scenes and sensor edges."""
