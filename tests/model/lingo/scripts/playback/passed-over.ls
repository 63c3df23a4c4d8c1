on startMovie
  puppetPalette "Rainbow", 60 -- expect: warning: not supported: puppetPalette
  go to movie "Absent" -- expect: warning: The movie “Absent” cannot be opened: there is none
  put "still here" -- expect: "still here"
end
