mod yours;

use course::Slot;

fn play(_: impl yours::OnBoard) {}

fn main() {
    play(Slot::<0>);
    play(Slot::<1>);
    play(Slot::<2>);
    play(Slot::<3>);
    play(Slot::<4>);
    play(Slot::<5>);
    play(Slot::<6>);
}
