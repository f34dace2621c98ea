import Connect4.Load

/-! # A test: the kernel accepts each lemma in `$CONNECT4_MUTANTS` that the trait solver accepted -/

open Lean Meta

/-- The trait solver's verdict on a file's mutated lemma, and the term that computes Lean's. -/
def readMutant (text : String) : OptionT MetaM (Bool × Expr) := do
  let lines := Read.lines text 0
  let [[_, "lemma", number], [_, "parity", parity], [_, verdict]] :=
    (text.lines.take 3).toList.map (Read.words ·.copy) | failure
  let (some number, some parity, some height) :=
    (number.toNat?, parity.toNat?, lines[0]?.bind (·.splitOn "x" |>.getLast!.toNat?)) | failure
  guard (verdict ∈ ["accepted", "refused"])
  let some mutant := Read.lemma lines number | failure
  -- To save time, the table has only the lemmas whose numbers are on the mutant's line.
  let cited := ((Read.words lines[number + 3]!).filterMap (·.toNat?)).mergeSort
  let table := cited.foldl (init := RArray.leaf mutant) fun table n =>
    (Read.lemma lines n).elim table (.branch n table ∘ .leaf)
  let terms := mkApp4 (mkConst ``Terms.mk) (toExpr height) (toExpr parity)
    (mkConst (if lines[1]! = "goal win" then ``Goal.toWin else ``Goal.toHold))
    (← mkAppM ``RArray.get #[← table.toExpr (mkConst ``Lemma) toExpr])
  return (verdict = "accepted", mkApp2 (mkConst ``Lemma.check) terms (toExpr mutant))

set_option maxHeartbeats 0 in run_meta do
  let some folder ← IO.getEnv "CONNECT4_MUTANTS" | throwError "CONNECT4_MUTANTS is not set"
  let verdicts ← (← System.FilePath.readDir folder).mapM fun file => do
    let some (rust, check) ← readMutant (← IO.FS.readFile file.path)
      | throwError "{file.path} cannot be read"
    let lean := (← ofExceptKernelException (Kernel.whnf (← getEnv) {} check)) == toExpr true
    if rust && !lean then logError m!"{file.path}: only the trait solver accepts this"
    return (rust, lean)
  unless (true, true) ∈ verdicts do throwError "no mutant in {folder} is accepted by both"
  IO.println s!"Of {verdicts.size} mutants, both accept {verdicts.count (true, true)}, \
    and only Lean accepts {verdicts.count (false, true)}."
