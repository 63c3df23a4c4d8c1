on startMovie
  castLib("Extra").fileName = "C:\games\Level.cct"
  put [member("Prize").castLibNum, member("dot", "Extra").number > 0] -- expect: [2, 1]
  put new(script "Prize").worth() + bonus() -- expect: 12
  put castLib(2).fileName -- expect: "C:\games\Level.cct"
  castLib(2).fileName = "../.." -- expect: warning: “../..” is not a usable file name.
  put member("Prize").castLibNum -- expect: 2
  setPref("words.txt", "from a file")
  member("note").fileName = "http://example.com/words.txt"
  put [member("note").text, member("note").fileName] -- expect: ["from a file", "http://example.com/words.txt"]
  member("note").fileName = "gone.txt"
  -- expect: warning: There is no text, picture or sound “gone.txt” beside the movie or in its data folder.
end
--= open level.cst
on bonus
  return 5
end
--= parent Prize
on worth me
  return 7
end
