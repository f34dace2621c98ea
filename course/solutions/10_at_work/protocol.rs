// A state can be a whole list. Here it is the steps that are left in a conversation between two
// threads. Each method takes one step off, so messages cannot be sent out of turn. And the other
// end's list need not be written by hand: a type-level function works it out.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use course::{Cons, List, Nil};
use static_assertions::assert_type_eq_all;

struct Say<Message>(PhantomData<Message>);
struct Hear<Message>(PhantomData<Message>);

/// The same conversation from the other end: whatever one end says, the other hears.
trait Dual {
    type Output;
}

impl Dual for Nil {
    type Output = Nil;
}

// `Message` is carried across, so the two ends cannot disagree about what is sent.
impl<Message, Rest: Dual> Dual for Cons<Say<Message>, Rest> {
    type Output = Cons<Hear<Message>, Rest::Output>;
}

impl<Message, Rest: Dual> Dual for Cons<Hear<Message>, Rest> {
    type Output = Cons<Say<Message>, Rest::Output>;
}

/// One end of a conversation, with `Steps` still to go.
struct End<Steps>(Sender<Box<dyn Any + Send>>, Receiver<Box<dyn Any + Send>>, PhantomData<Steps>);

fn connect<Steps: Dual>() -> (End<Steps>, End<Steps::Output>) {
    let ((to_far, from_near), (to_near, from_far)) = (channel(), channel());
    (End(to_far, from_far, PhantomData), End(to_near, from_near, PhantomData))
}

impl<Message: Any + Send, Rest> End<Cons<Say<Message>, Rest>> {
    fn say(self, message: Message) -> End<Rest> {
        self.0.send(Box::new(message)).expect("the other end has hung up");
        End(self.0, self.1, PhantomData)
    }
}

impl<Message: Any, Rest> End<Cons<Hear<Message>, Rest>> {
    fn hear(self) -> (Message, End<Rest>) {
        let message = self.1.recv().expect("the other end has hung up");
        let message = message.downcast().expect("`Dual` makes the two ends agree");
        (*message, End(self.0, self.1, PhantomData))
    }
}

// ---- Checks: leave these as they are. ----

type Client = List![Say<String>, Say<usize>, Hear<String>];
type Server = List![Hear<String>, Hear<usize>, Say<String>];

assert_type_eq_all!(<Nil as Dual>::Output, Nil);
assert_type_eq_all!(<Client as Dual>::Output, Server);
assert_type_eq_all!(<Server as Dual>::Output, Client);
assert_type_eq_all!(<List![Hear<u8>, Say<()>] as Dual>::Output, List![Say<u8>, Hear<()>]);

fn main() {
    let (client, server): (End<Client>, End<Server>) = connect();
    thread::spawn(move || {
        let (word, server) = server.hear();
        let (times, server) = server.hear();
        server.say(word.repeat(times));
    });
    let (reply, _finished) = client.say("ha".to_owned()).say(3).hear();
    assert_eq!(reply, "hahaha");
}
