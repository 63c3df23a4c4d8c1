-- A fractional index is cut, not rounded, and a range that ends at 0 is one chunk.
on startMovie
  name = "footlight"
  put [char 4.7 of name, char 1.2 to 3.8 of name, char 5 to 0 of name] -- expect: ["t", "foo", "l"]
  put [name.char[4.7], name.char["4.7"], name.char[5..0]] -- expect: ["t", "t", "l"]
  put [word 1.9 of "a b", item 2 to 0 of "a,b,c", line 1.5 of ("a" & RETURN & "b")] -- expect: ["a", "b", "a"]
  put [chars(name, 1.9, 3.9), chars(name, 1, 0)] -- expect: ["foo", ""]
  put "F" into char 1.9 of name
  put "L" into char 5 to 0 of name
  delete char 9 to 0 of name
  put name -- expect: "FootLigh"
  story = "one two" & RETURN & "three"
  put [story.paragraph.count, story.paragraph[1].word[2], paragraph 2 of story] -- expect: [2, "two", "three"]
  paragraph = [#paragraph: [7]]
  put paragraph.paragraph[1] -- expect: 7
end
