on startMovie
  note = member("note")
  note.html = "<HTML><title>No</title><body text=#FF0000><center><font face='A b' size=5>One  <b>twö</b></font></center>"
  put [note.text, note.font, note.fontSize, note.color] -- expect: ["One twö", "A b", 18, rgb( 255, 0, 0 )]
  put [note.word[1].fontStyle, note.word[2].fontStyle, note.alignment] -- expect: ["plain", "bold", "center"]

  note.html = "<p>a &lt; b&#33;<br>c</p> <p align=right><a href=end>d</a></b></p><"
  put [note.line[1], note.line.count, note.line[3].alignment, note.line[3].hyperlink] -- expect: ["a < b!", 3, "right", "end"]

  note.html = "x <i>&amp;</i><br>y"
  saved = note.html
  note.html = "other"
  note.html = saved
  put [note.line[1], note.line[2], note.word[2].fontStyle] -- expect: ["x &", "y", "italic"]

  note.rtf = "{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0\fs24 caf\'e9 {\b \{x\}}\par two}"
  note.rtf = note.rtf
  put [note.line[1], note.line[2]] -- expect: ["café {x}", "two"]

  saved = note.rtf
  note.rtf = "{\rtf1 \'93It\rquote s\'94 \u8364\'80\u1078?\'€é!}"
  put note.text -- expect: "“It’s” €ж!"
  note.html = "<font size=--2147483648>&#xe9;&#X41;"
  put note.text -- expect: "éA"
  note.rtf = saved
  note.selection = [1, 4]
  put note.selectedText -- expect: "afé"
  put note.line[2].range -- expect: [10, 12]
  note.line[1].topSpacing = 3
  put [note.topSpacing, note.boxDropShadow] -- expect: [3, 0]
end
