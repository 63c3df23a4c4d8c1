on startMovie
  -- An empty string counts as zero in arithmetic and beside a number.
  typed = ""
  put [typed = 0, 0.0 = typed, typed <> 0, typed < 1, typed > -1, typed >= 0] -- expect: [1, 1, 0, 1, 1, 1]
  put [typed = "0", typed = VOID, " " = 0] -- expect: [0, 0, 0]
  put [typed + 4, 4 - typed, typed * 2, typed / 2, typed mod 2] -- expect: [4.0000, 4.0000, 0.0000, 0.0000, 0]
  put [sqrt(typed), abs(typed), cos(typed), power(2, typed)] -- expect: [0.0000, 0.0000, 1.0000, 1.0000]
  put [1, 2] + typed -- expect: [1.0000, 2.0000]
  put field "note" + 1 -- expect: 1.0000
  put SPACE & RETURN into field "note"
  put member("note").text + 1 -- expect: 1.0000

  -- integer() reads the first word.
  put [integer("14 apples"), integer("  6 lives"), integer("-2.6 m")] -- expect: [14, 6, -3]
  put [integer("14apples"), integer("apples 14"), integer(""), integer(" ")] -- expect: [<Void>, <Void>, <Void>, <Void>]

  -- value() keeps the valid start.
  put [value("6*7[2]"), value("1.5[1]"), value("#up[1]"), value("[4, 5][2]")] -- expect: [42, 1.5000, #up, 5]
  put [value("6*7)"), value("6*7 +"), value("6*7, 2"), value("6*7 @"), value("[1]]")] -- expect: [42, 42, 42, 42, [1]]

  put "14 apples" + 1 -- error: Expected a number
end
