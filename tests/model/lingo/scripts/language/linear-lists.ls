-- Linear lists in both syntaxes, and sharing.
on startMovie
  put []
  put list(1, "two", #three, 4.0)
  a = [10, 20, 30]
  put a[2]
  put getAt(a, 3)
  put a.count
  add a, 40
  a.append(50)
  put a
  addAt a, 2, 15
  put a
  a[1] = 5
  setAt a, 6, 55
  put a
  deleteAt a, 3
  a.deleteOne(40)
  put a
  put getLast(a)
  put getPos(a, 30)
  put a.getOne(99)
  put max(a)
  put min(8, 3, 6)
  b = a
  b.add(1)
  put count(a)
  grid = [[1, 2], [3, 4]]
  other = duplicate(grid)
  grid[2][1] = 9
  put grid
  put other
  put getPos(other, [3, 4])
  put getPos(["Fig", "fig"], "fig")
end

-- expect: []
-- expect: [1, "two", #three, 4.0000]
-- expect: 20
-- expect: 30
-- expect: 3
-- expect: [10, 20, 30, 40, 50]
-- expect: [10, 15, 20, 30, 40, 50]
-- expect: [5, 15, 20, 30, 40, 55]
-- expect: [5, 15, 30, 55]
-- expect: 55
-- expect: 3
-- expect: 0
-- expect: 55
-- expect: 3
-- expect: 5
-- expect: [[1, 2], [9, 4]]
-- expect: [[1, 2], [3, 4]]
-- expect: 2
-- expect: 2
