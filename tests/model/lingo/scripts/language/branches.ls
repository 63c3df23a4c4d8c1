-- Every form of if and case.
on startMovie
  if 1 < 2 then put "short"
  if 2 < 1 then put "never"
  if 2 < 1 then put "yes"
  else put "no"
  put sizeOf(0)
  put sizeOf(15)
  put sizeOf(500)
  put signOf(-4)
  put signOf(0)
  put signOf(4)
  put quadrant(1, 1)
  put quadrant(1, -1)
  put quadrant(-1, 1)
  put quadrant(0, 0)
  put legsOf(#bird)
  put legsOf(#dog)
  put legsOf(#ant)
  put legsOf(#eel)
  case 2 + 1 of
    3: put "first"
    3: put "second"
  end case
  case 8 of
    1: put "never"
  end case
  if 5 then put "nonzero"
end

on sizeOf n
  if n < 10 then
    return #tiny
  else if n < 100 then
    return #medium
  else
    return #huge
  end if
end

on signOf n
  if n < 0 then return -1
  else if n > 0 then return 1
  return 0
end

on quadrant dx, dy
  if dx > 0 then
    if dy > 0 then
      return "se"
    else
      return "ne"
    end if
  else
    if dy > 0 then
      return "sw"
    else
      return "nw"
    end if
  end if
end

on legsOf beast
  case beast of
    #bird : n = 2
    #cat, #dog: n = 4
    #ant:
      n = 3
      n = n * 2
    otherwise: n = 0
  end case
  return n
end

-- expect: "short"
-- expect: "no"
-- expect: #tiny
-- expect: #medium
-- expect: #huge
-- expect: -1
-- expect: 0
-- expect: 1
-- expect: "se"
-- expect: "ne"
-- expect: "sw"
-- expect: "nw"
-- expect: 2
-- expect: 4
-- expect: 6
-- expect: 0
-- expect: "first"
-- expect: "nonzero"
