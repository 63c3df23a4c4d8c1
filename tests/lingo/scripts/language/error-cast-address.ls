on startMovie
  put the name of cast B14 -- error: not supported: Director 3's cast address B14
end
