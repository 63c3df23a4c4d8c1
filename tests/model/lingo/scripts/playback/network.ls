--= frames 3
on startMovie
  setPref("level.txt", "one" & RETURN & "two")
  id = getNetText("http://example.com/games/level.txt?r=5/6")
  put [netDone(id), netError(id), netTextResult(id).line[2], netMIME(id)] -- expect: [1, "OK", "two", "text/plain"]
  put getStreamStatus(id).bytesTotal -- expect: 7
  lost = postNetText("http://example.com/score?a=1", [#score: 5])
  -- expect: warning: “http://example.com/score” is not beside the movie, and a movie cannot reach the network.
  put [netDone(lost), netError(), netTextResult(), getStreamStatus(lost).state] -- expect: [1, 4146, "", "Error"]
  put [getLatestNetID() = lost, netError(id)] -- expect: [1, "OK"]
  put [netError(preloadNetThing("big.cct")), getStreamStatus("big.cct").state] -- expect: ["OK", "Complete"]
  downloadNetThing("level.txt", "copy.txt")
  put getPref("copy.txt").line[1] -- expect: "one"
  externalEvent("close()")
end
on exitFrame
  gotoNetMovie "http://example.com/Next.dcr#Late"
end
--= open Next
--= marker 4 Late
--= sprite 1 1 9 box 0 0
on startMovie
  put the frame -- expect: 4
end
