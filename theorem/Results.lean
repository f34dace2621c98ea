import Connect4.Load
import Connect4.Soundness

/-! # The results, from the same files that the trait solver checks -/

noncomputable def firstWins7x6 : Proof :=
  proof% 0 include_str "../solution/proofs/7x6-first-wins.txt"
noncomputable def firstHolds5x4 : Proof :=
  proof% 0 include_str "../tests/promises/5x4-first-holds.txt"
noncomputable def secondHolds5x4 : Proof :=
  proof% 0 include_str "../tests/promises/5x4-second-holds.txt"
noncomputable def secondWins6x4 : Proof :=
  proof% 0 include_str "../solution/proofs/6x4-second-wins.txt"

/-- The first player wins on the standard board, of 7 columns and 6 rows. -/
theorem first_wins_7x6 : Wins .first 7 6 :=
  firstWins7x6.sound (by decide +kernel) (by check_lemmas)

/-- With 5 columns and 4 rows, the game is a draw. -/
theorem draw_5x4 : Draw 5 4
  | .first => firstHolds5x4.sound (by decide +kernel) (by check_lemmas)
  | .second => secondHolds5x4.sound (by decide +kernel) (by check_lemmas)

/-- With 6 columns and 4 rows, the second player wins. -/
theorem second_wins_6x4 : Wins .second 6 4 :=
  secondWins6x4.sound (by decide +kernel) (by check_lemmas)

/-- A control: the first player has lost on 6×4, and the specification agrees that it is no win. -/
theorem lost_is_not_a_win : ¬ Wins .first 6 4 := second_wins_6x4.exclusive
