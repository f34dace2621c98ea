mod yours;

use course::Slot;

fn play(_: impl yours::OnBoard) {}

fn main() {
    play(Slot::<7>);
}
