-- Goes back to the title, so that the movie loops wherever it is played.

on exitFrame me
  go "Title"
end
