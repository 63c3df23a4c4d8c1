--= sprite 1 1 1 note 10 10
on startMovie
  member("note").text = "one two three"
  hilite word 1 of field "note" -- expect: warning: not supported: hilite in text that is not editable and on the stage
  member("note").editable = TRUE
  hilite word 2 of field "note"
  put [the selStart, the selEnd, the selection] -- expect: [4, 7, "two"]
  member("note").char[9..10].hilite()
  put the selection -- expect: "th"
  hilite field "note"
  put the selection -- expect: "one two three"
  member("dot").hilite = TRUE
  put member("dot").hilite -- expect: 1
end
