from dataclasses import replace

import pytest

from lineside.messages.command import Order
from lineside.messages.signalling import LEASE_S, Authority
from lineside.signalling.lease import Lease

GRANT = Authority("A", "today", asked_s=10.0, serial=500, end_m=300.0)


def test_an_authority_runs_out_counting_from_the_request():
    lease = Lease("A", "today")
    lease.take(11.5, [GRANT])
    assert lease.end_m(11.9) == 300
    assert lease.end_m(10 + LEASE_S) is None


@pytest.mark.parametrize(
    "change",
    [{"session": "yesterday"}, {"vehicle": "B"}, {"asked_s": 5.0}, {"asked_s": 99.0}],
    ids=["kept from an earlier run", "another's", "late", "never asked for"],
)
def test_what_renews_nothing(change):
    lease = Lease("A", "today")
    assert lease.take(10.1, [replace(GRANT, orders=(Order.START,), **change)]) == []
    assert lease.end_m(10.1) is None


def test_an_overtaken_or_repeated_answer_undoes_nothing():
    lease, start = Lease("A", "today"), replace(GRANT, orders=(Order.START,))
    orders = lease.take(10.2, [start, start, replace(GRANT, serial=501, end_m=100.0), GRANT])
    assert (orders, lease.end_m(10.2)) == ([Order.START], 100)


def test_a_stop_is_obeyed_however_late():
    assert Lease("A", "today").take(60.0, [replace(GRANT, stops=1)]) == [Order.STOP]
