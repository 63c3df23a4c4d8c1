-- Reading chunks in both syntaxes.
on startMovie
  s = "one  two three"
  put char 2 of s
  put char 6 to 8 of s
  put s.char[1..3]
  put word 2 of s
  put s.word[3]
  put word 1 to 2 of s
  put word 9 of s
  put the number of words in s
  put s.char.count
  put the last word of s
  put char 2 of word 3 of s
  put s.word[2].char[3]
  t = "ash, elm,,oak"
  put item 2 of t
  put t.item[3]
  put the number of items in t
  put t.item[2..9]
  u = "top" & RETURN & "low shelf"
  put line 2 of u
  put u.line.count
  the itemDelimiter = "/"
  put item 2 of "a,b/c,d"
  the itemDelimiter = ","
end

-- expect: "n"
-- expect: "two"
-- expect: "one"
-- expect: "two"
-- expect: "three"
-- expect: "one  two"
-- expect: ""
-- expect: 3
-- expect: 14
-- expect: "three"
-- expect: "h"
-- expect: "o"
-- expect: " elm"
-- expect: ""
-- expect: 4
-- expect: " elm,,oak"
-- expect: "low shelf"
-- expect: 2
-- expect: "c,d"
