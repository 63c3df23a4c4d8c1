on startMovie
  member("nite").text = "0" -- expect: warning: There is no cast member named “nite”. Did you mean “note”?
  put "on" -- expect: "on"
end
