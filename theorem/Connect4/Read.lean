import Connect4.Checker

/-! # Reading a proof's file. This is not trusted: a misreading is refused, or is still a proof. -/

namespace Read

def words (line : String) : List String :=
  (((line.replace ":" " :").replace "," " ,").splitOn " ").filter (· ≠ "")

def letter (word : String) : Option Nat := "abcdefghijklmnop".toList.findIdx? (·.toString = word)

def column (word : String) : Option Column := do
  let cells := word.toList
  guard (cells.all "hngs.".toList.contains)
  let bits kind := cells.foldr (fun cell above => 2 * above + (cell == kind).toNat) 0
  let top := if 's' ∈ cells then cells.idxOf 's' + 1 else cells.idxOf '.'
  return { live := '.' ∈ cells, stop := 's' ∈ cells, top, held := bits 'h', given := bits 'g' }

def citation : List String → Option Citation
  | ["cite", n] => .cite <$> n.toNat?
  | ["mirror", n] => .mirror <$> n.toNat?
  | words => if words = ["blocked"] then some .blocked else none

def answer : List String → Option Answer
  | ["win", x] => .win <$> letter x
  | ["blocked"] => some .blocked
  | "wait" :: next => .wait <$> citation next
  | words => .move <$> words.head?.bind letter <*> citation words.tail

/-- An answer that is left out is read as `blocked`, which is checked like any other. -/
def plan : List String → Option Plan
  | "force" :: x :: ":" :: rest => .force <$> letter x <*> answer rest
  | "replies" :: rest => do
    let mut (answers, pass) := ([], .blocked)
    for reply in (rest.splitOn ",").filter (· ≠ []) do
      let x :: ":" :: rest := reply | none
      if x = "pass" then pass ← answer rest
      else answers := answers.rightpad (← letter x) .blocked ++ [← answer rest]
    return .replies answers pass
  | _ => none

/-- The lines of the proof at `index` in a file: its size, its goal, its root, then each lemma. The
starting position is left out, since the theorem that is claimed gives it. -/
def lines (text : String) (index : Nat) : Array String :=
  let all := (text.lines.map (·.trimAscii.copy)).toList.filter fun line =>
    line ≠ "" && line.front ≠ '#'
  let sections := all.splitBy fun _ next => !next.startsWith "goal "
  (all.take 1 ++ sections.getD (index + 1) []).toArray

def root (lines : Array String) : Option (Answer ⊕ Citation) := do
  let "root" :: rest := words (← lines[2]?) | none
  .inl <$> answer rest <|> .inr <$> citation rest

def lemma (lines : Array String) (number : Nat) : Option Lemma := do
  let label :: columns :: rest := words (← lines[number + 3]?) | none
  guard (label = toString number)
  return ⟨← (columns.splitOn "/").mapM column, ← plan rest⟩
