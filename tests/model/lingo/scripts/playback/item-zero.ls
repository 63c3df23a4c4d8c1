--= frames 1
on startMovie
  row = [7, 8]
  n = row[0] -- expect: warning: There is no item 0: counting starts at 1.
  row[0] = 5 -- expect: warning: There is no item 0: counting starts at 1.
  row.deleteAt(row.getPos(9)) -- expect: warning: There is no item 0: counting starts at 1.
  put [n, row] -- expect: [<Void>, [7, 8]]
  put row[-1] -- error: There is no item -1: the list has 2 items, and counting starts at 1.
end
