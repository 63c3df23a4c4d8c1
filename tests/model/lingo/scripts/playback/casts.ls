on startMovie
  put [the number of castLibs, castLib("extra").number, the number of members of castLib 2] -- expect: [2, 2, 1]
  put [member("box", 2), member "box" of castLib "Extra", member("box")] -- expect: [(member 1 of castLib 2), (member 1 of castLib 2), (member 1 of castLib 1)]
  put member(member(1, 2).number) = member(1, 2) -- expect: 1
  put [the number of member "none", member(999).type, member(999).name] -- expect: [-1, #empty, ""]
  put [_movie.castLib.count, _movie.castLib["Extra"].member.count, castLib(1).member["dot"], _movie.sprite[2]] -- expect: [2, 1, (member 2 of castLib 1), (sprite 2)]
  made = new(#field, castLib 2)
  made.name = "made"
  put "a b" into field "made"
  put " c" after field "made"
  member("made").word[1] = "A"
  put [made, field "made", made.word.count, the text of field "made"] -- expect: [(member 2 of castLib 2), "A b c", 3, "A b c"]
  made.fontStyle = "bold,italic"
  set the textSize of field "made" to 30
  made.alignment = #center
  put [made.fontStyle, made.fontSize, made.alignment] -- expect: ["bold,italic", 30, "center"]
  put made.charPosToLoc(3).locH > made.charPosToLoc(1).locH -- expect: 1
  copy = made.duplicate(member 50)
  erase made
  put [made.type, member("made")] -- expect: [#empty, (member 50 of castLib 1)]
  code = new(#script)
  code.scriptText = "on fresh" & RETURN & "return 42"
  put fresh() -- expect: 42
  put member("box").text -- error: This needs text, but “box” is a shape member.
end
