on startMovie
  put getPref("best") -- expect: <Void>
  setPref "best", "12"
  put getPref("BEST.txt") -- expect: "12"
  f = new xtra("fileio")
  f.openFile("none.txt", 1)
  put f.error(f.status()) -- expect: "File not found"
  createFile f, "../../etc/notes.txt"
  openFile f, "C:\etc\notes.txt", 0
  f.writeString("één twee" & RETURN & numToChar(10) & "drie")
  f.closeFile()
  put [getNthFileNameInFolder("/", 2), getNthFileNameInFolder("/", 3)] -- expect: ["etc", ""]
  put getNthFileNameInFolder("etc", 1) -- expect: "notes.txt"
  f.openFile("notes.txt", 1)
  put f.status() -- expect: -43
  importFileInto member(20), "etc/notes.txt"
  put member(20).text.word[1] -- expect: "één"
  f.openFile("@:etc:notes.txt", 1)
  put [f.readChar(), f.readWord(), f.readLine().length, f.readFile()] -- expect: ["é", "én", 6, "drie"]
  f.writeString("x")
  put f.status() -- expect: -123
  f.delete()
  f.createFile("..")
  put [f.status(), getNthFileNameInFolder("", 2)] -- expect: [-37, ""]
  x = xtra("BudAPI") -- expect: warning: not supported: BudAPI
end
