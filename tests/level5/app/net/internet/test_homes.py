"""The real program, a real relay and coturn, inside network namespaces with no route out."""

from tests.support.homes import Lab
from tests.support.namespaces import in_a_namespace
from tests.support.processes import run, wait_for_agreement


@in_a_namespace(wiring="true")
def test_two_homes_behind_nats_with_no_open_port_meet_by_one_invite():
    with Lab() as lab:
        ana = lab.start(lab.home("bare"), "host", "--internet")
        bo = lab.start(lab.home("bare"), "join", ana.wait_for("invite")["invite"])
        assert bo.wait_until_in(), bo.finish()
        wait_for_agreement([ana, bo])
        assert [e["step"] for e in bo.events("step")] == ["letterbox", "lan", "punch", "joining"]
        status, errors = bo.quit()
        assert status == 0
        assert "will see your IP address" in errors


def test_a_loopback_bind_refuses_the_internet():
    done = run("host", "--internet", "--headless", "--bind", "127.0.0.1")
    assert (done.returncode, done.stdout) == (2, "")
    assert "loopback" in done.stderr
