// No game here. An email must have one recipient and one subject before it is sent. Keep what has
// been given in its type, and a wrong use of the builder does not compile.

struct Missing;
struct Given(String);

struct Email<To, Subject> {
    to: To,
    subject: Subject,
}

impl Email<Missing, Missing> {
    fn new() -> Self {
        Self { to: Missing, subject: Missing }
    }
}

impl<To> Email<To, Missing> {
    fn subject(self, subject: &str) -> Email<To, Given> {
        Email { to: self.to, subject: Given(subject.to_owned()) }
    }
}

// `Subject` passes through untouched, so the two calls can come in either order.
impl<Subject> Email<Missing, Subject> {
    fn to(self, address: &str) -> Email<Given, Subject> {
        Email { to: Given(address.to_owned()), subject: self.subject }
    }
}

// Each state holds its own data, so there is no `Option` to unwrap and no error to return.
impl Email<Given, Given> {
    fn send(self) -> String {
        format!("To: {}\nSubject: {}", self.to.0, self.subject.0)
    }
}

// ---- Checks: leave these as they are. ----

/// A call falls back on this trait when the email has no such method of its own.
trait Otherwise: Sized {
    fn to(self, _: &str) -> NoSuchMethod {
        NoSuchMethod
    }

    fn send(self) -> NoSuchMethod {
        NoSuchMethod
    }
}

struct NoSuchMethod;

impl<To, Subject> Otherwise for Email<To, Subject> {}

/// Calls that must not exist. If one is not a `NoSuchMethod`, your impl matches too many states.
fn misuse() -> [NoSuchMethod; 5] {
    [
        Email::new().send(),
        Email::new().to("a").send(),
        Email::new().subject("s").send(),
        Email::new().to("a").to("b"),
        Email::new().to("a").subject("s").to("b"),
    ]
}

fn main() {
    let one_way: String = Email::new().to("team@example.com").subject("Lunch").send();
    let the_other: String = Email::new().subject("Tea").to("all@example.com").send();
    assert_eq!(one_way, "To: team@example.com\nSubject: Lunch");
    assert_eq!(the_other, "To: all@example.com\nSubject: Tea");
}
