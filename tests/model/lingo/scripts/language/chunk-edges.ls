on startMovie
  put [the number of chars in "", the number of words in "", "".item.count, "".line.count] -- expect: [0, 0, 1, 1]
  put [char 0 of "ab", char 3 of "ab", char 2 to 1 of "ab"] -- expect: ["ab", "", ""]
  s = "a"
  put "d" into item 4 of s
  put s -- expect: "a,,,d"
  delete the last item of s
  put s -- expect: "a,,"
  s = "one two"
  put "!" into word 9 of s
  s.char[1] = "O"
  s.word[2].char[1] = "T"
  put s -- expect: "One Two!"
  delete word 1 of s
  s.char[4].delete()
  put s -- expect: "Two"
  l = ["x,y"]
  put "z" into item 2 of l[1]
  put l -- expect: ["x,z"]
  -- Appending shares bytes, which must not show in either string.
  a = "0123456789012345678901234567890123456789" & "-"
  b = a & "b"
  c = a & "c"
  put [the last char of a, the last char of b, the last char of c] -- expect: ["-", "b", "c"]
end
