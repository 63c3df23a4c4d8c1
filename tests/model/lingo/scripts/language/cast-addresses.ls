-- Director 3 named members by their place in eight grids of eight by eight.
on startMovie
  put [A11, A32, B14, H88] -- expect: [1, 18, 68, 512]
  set C11 = "mine"
  put C11 -- expect: "mine"
end
