on startMovie
  s = "Größe 😀 да"
  put [s.length, s.char[3], s.char[7], s.word[3]] -- expect: [10, "ö", "😀", "да"]
  put offset("SSE", s) -- expect: 0
  put offset("ДА", s) -- expect: 9
  put ["ÖL" = "öl", "öl" = "ol", s contains "GRÖ"] -- expect: [1, 0, 1]
  put charToNum("😀") -- expect: 128512
  put numToChar(228) -- expect: "ä"
  backwards = ""
  repeat with i = s.length down to 1
    put s.char[i] after backwards
  end repeat
  put backwards -- expect: "ад 😀 eßörG"
  delete char 3 to 4 of s
  put s -- expect: "Gre 😀 да"
  the itemDelimiter = "→"
  put item 2 of "a→b→c" -- expect: "b"
end
