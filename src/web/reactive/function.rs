//! A boxed closure. `dyn Fn` would also compile each closure as `FnMut` and as `FnOnce`.

trait Call<In, Out> {
    fn call(&self, input: In) -> Out;
}

impl<In, Out, F: Fn(In) -> Out> Call<In, Out> for F {
    fn call(&self, input: In) -> Out {
        self(input)
    }
}

pub struct Function<In, Out = ()>(Box<dyn Call<In, Out>>);

/// A function of no arguments.
pub type Thunk<Out = ()> = Function<(), Out>;

impl<In, Out> Function<In, Out> {
    pub fn new(function: impl Fn(In) -> Out + 'static) -> Self {
        Self(Box::new(function))
    }

    pub fn run(&self, input: In) -> Out {
        self.0.call(input)
    }
}

impl<Out> Thunk<Out> {
    pub fn of(function: impl Fn() -> Out + 'static) -> Self {
        Self::new(move |()| function())
    }

    pub fn call(&self) -> Out {
        self.run(())
    }
}
