on startMovie
  words = []
  repeat with i = 1 to 2000
    words.add("word" & i)
  end repeat
  counts = [:]
  repeat with i = 1 to 3000000
    key = words[i * 7 mod 2000 + 1]
    counts[key] = counts[key] + 1
  end repeat
  repeat with i = 1 to 300000
    key = "word" & (i mod 3000)
    counts[key] = counts[key] + 1
  end repeat
  put counts.count + counts["word7"]
end
