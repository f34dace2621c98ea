import Lean.Elab.Tactic.Basic
import Lean.Elab.Deriving.ToExpr
import Lean.Data.RArray
import Connect4.Read

/-! # Handing a proof to the kernel. Not trusted: it writes terms, which the kernel checks. -/

open Lean Meta Elab

deriving instance ToExpr for Column
deriving instance ToExpr for Sum
deriving instance ToExpr for Citation
deriving instance ToExpr for Answer
deriving instance ToExpr for Plan
deriving instance ToExpr for Lemma

/-- `proof% index text` is a `Proof` in the text of a file. The index is 0, or 1 for the second proof
of a draw. -/
elab "proof% " index:num text:term : term => do
  let .lit (.strVal text) ← Term.elabTerm text none | throwError "expected a string"
  let lines := Read.lines text index.getNat
  let some root := Read.root lines | throwError "the root cannot be read"
  let lemmas ← (Array.range (lines.size - 3)).mapM fun n =>
    (Read.lemma lines n).getDM (throwError "lemma {n} cannot be read")
  if nonempty : 0 < lemmas.size then
    let table ← (RArray.ofArray lemmas nonempty).toExpr (mkConst ``Lemma) toExpr
    return ShareCommon.shareCommon' (mkApp2 (mkConst ``Proof.mk) (toExpr root) table)
  else throwError "the proof has no lemmas"

theorem Lean.RArray.all_branch {test} (n) (left right : RArray Lemma) (inLeft : left.all test)
    (inRight : right.all test) : (branch n left right).all test := by simp_all [all]

partial def tableSize (table : Expr) : Nat := match_expr table with
  | RArray.branch _ _ left right => tableSize left + tableSize right
  | _ => 1

/-- Proves that the lemmas of `table`, numbered from `first`, pass the test. The kernel remembers
its results until it ends a theorem, so one theorem for each 500 lemmas bounds its memory. A batch
that fails is split, to find the lemma that is to blame. -/
partial def proveAll (test table : Expr) (first : Nat) : MetaM Expr := do
  if tableSize table ≤ 500 then
    let claim ← mkEq (mkApp2 (mkConst ``RArray.all) test table) (toExpr true)
    if let some name ← observing? (mkAuxLemma [] claim reflBoolTrue) then return mkConst name
  let_expr RArray.branch _ n left right := table | throwError "lemma {first} is refused"
  return mkApp6 (mkConst ``RArray.all_branch) test n left right
    (← proveAll test left first) (← proveAll test right (first + tableSize left))

/-- Proves a goal `proof.lemmas.all test` by having the kernel run the test. -/
elab "check_lemmas" : tactic => Tactic.liftMetaFinishingTactic fun goal => do
  let_expr Eq _ all _ := ← instantiateMVars (← goal.getType) | throwError "expected an equation"
  let_expr RArray.all test table := all | throwError "expected `all`"
  goal.assign (← withOptions (Elab.async.set · false) (proveAll test (← whnf table) 0))
