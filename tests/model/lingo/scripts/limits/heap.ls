on startMovie
  l = []
  l[the maxInteger] = 1 -- error: need more than 1024 MB of memory
end
