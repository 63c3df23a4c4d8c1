on startMovie
  note = member("note")
  note.text = "one twö" & RETURN & "three four"
  note.fontSize = 12
  note.word[2].fontSize = 30
  set the textStyle of word 2 of line 2 of field "note" to "bold"
  put [note.fontSize, note.char[4].fontSize, note.char[7].fontSize, note.line[2].fontSize] -- expect: [12, 12, 30, 12]
  put [the textStyle of word 3 of field "note", the textStyle of the last word of field "note"] -- expect: ["plain", "bold"]

  -- The first letters' style is not the whole text's.
  note.char[1..4].color = rgb(255, 0, 0)
  put [note.word[1].foreColor, note.word[2].foreColor] -- expect: [35, 255]

  -- Letters keep their styles as others come and go, and the whole text's style reaches them all.
  put "zero " before field "note"
  delete word 4 of field "note"
  put [note.word[3].fontSize, note.word[4].fontStyle] -- expect: [30, "bold"]
  note.fontSize = 12
  put [note.word[3].fontSize, note.word[4].fontStyle] -- expect: [12, "bold"]

  drawing = [#line: [[#color: 1]]]
  drawing.line[1].color = 2
  put drawing.line[1].color -- expect: 2
  words = "not a member"
  words.word[1].color = 1 -- error: Only a member's text has styles
end
