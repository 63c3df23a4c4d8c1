on startMovie
  help = new(#text)
  help.boxType = #fixed
  help.rect = rect(0, 0, 100, 40)
  put help.height -- expect: 40
  repeat with row = 1 to 20
    help.text = help.text & row & RETURN
  end repeat
  help.width = 90
  put [help.height > 200, help.rect.height = help.height, help.pageHeight] -- expect: [1, 1, 40]
  member("dot").width = 99 -- expect: warning: A bitmap member keeps its size. Set its sprite's size instead.
end
