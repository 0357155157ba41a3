use super::*;
use crate::engine::hint::{LOOK, Reason as _, Teach};
use crate::modes::circuit::Reason;
use crate::modes::circuit::campaign::levels;

#[test]
fn a_walk_through_is_a_hint_a_wire_and_wins_at_par() {
    let solved = listed().into_iter().filter(|it| it.verdict == "solved");
    for circuit in solved.map(|listed| listed.circuit()) {
        let proof = proved(&circuit);
        let hints = circuit.walk_through(&proof);
        assert_eq!(hints.len(), circuit.pairs().len());
        let mut session = Session::new(circuit);
        for (hint, wire) in hints.into_iter().zip(proof.wires()) {
            let techniques = hint.stages.iter().map(|stage| stage.reason.technique());
            assert!(techniques.eq([LOOK, "wire"]));
            hint.moves
                .into_iter()
                .for_each(|mv| session.play(mv).unwrap());
            assert!(session.state().wires[wire.pair].locked);
            let locks_on = session.state().tick;
            assert_eq!(hint.stages[1].reason, Reason::Par { wire, locks_on });
        }
        assert_eq!(session.status(), Status::Won);
        assert_eq!(session.state().score(), proof.par);
    }
}

#[test]
fn each_hint_locks_the_route_that_it_shows() {
    for circuit in levels().iter().step_by(3).map(|level| &level.circuit) {
        let (proof, mut session) = (proved(circuit), Session::new(circuit.clone()));
        for _ in circuit.pairs() {
            let hint = Circuit::teach(&session, &proof, 0).unwrap();
            hint.moves
                .into_iter()
                .for_each(|mv| session.play(mv).unwrap());
            let laid = &session.state().picked_wire().live;
            assert!(hint.stages.iter().all(|stage| stage.reason.route() == laid));
            let marked = hint.stages.iter().map(|stage| stage.marks.len());
            assert!(marked.eq([2, laid.len()]));
        }
        assert_eq!(
            (session.status(), session.state().shorts()),
            (Status::Won, 0)
        );
        assert_eq!(Circuit::teach(&session, &proof, 0), None);
    }
}

#[test]
fn a_sealed_board_has_no_hint() {
    let circuit = board(r#"{"cols":3,"rows":4,"pairs":[[[0,1],[2,1]],[[1,0],[1,2]]]}"#);
    let mut player = Player::new(&circuit, Pace::Practice);
    player.drag(&[(0, 1), (2, 1)]);
    assert_eq!(Circuit::teach(&player.session, &proved(&circuit), 0), None);
}
