error_table! {
    /// Why the solver has no answer.
    SolveError {
        /// There is nothing to solve.
        Finished => "the game is over";
        OutOfBudget => "the budget ran out";
        /// [`Progress::stop`](super::Progress::stop) was called.
        Stopped => "the search was stopped";
        /// A search with a budget ends so, because a smaller table would change how far the budget
        /// goes. Any other search makes do with a smaller table, as long as it can have one at all.
        OutOfMemory => "there is not enough memory for the search";
    }
}
