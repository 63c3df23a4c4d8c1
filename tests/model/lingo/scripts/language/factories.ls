--= sprite 1 1 1 box 10 10 Egg
global gStack
on startMovie
  set gStack = Stack(mNew, "first")
  set other = Stack(mNew, "second")
  gStack(mPush, 4)
  gStack mPush, 5
  other(mPerform, #mPush, 6)
  put [gStack(mPop), gStack(mPop), other(mPop)] -- expect: [5, 4, 6]
  put [gStack(mLabel), other(mLabel), other(mName)] -- expect: ["first", "second", "Stack"]
  put [other(mRespondsTo, #mPop), other(mRespondsTo, "mGet"), other(mRespondsTo, #mFly)] -- expect: [1, 1, 0]
  put other(mGet, 40) -- expect: 0
  set value = Counter(mNew)
  put [value(mPop), value(mPop)] -- expect: [1, 2]
  do "put gStack(mLabel)" -- expect: "first"
  put [objectP(factory("Stack")), factory("Heap")] -- expect: [1, 0]
  put twice(4) -- expect: 8
  set size = 9
  put size -- expect: 9
  set one = birth(script "Chick", 1)
  set two = script("Chick").birth(2)
  put [one.age, two.age] -- expect: [1, 2]
  birth(sprite 1) -- expect: #hatched
  other(mDispose)
  gStack(mFly) -- error: This object has no method named “mFly”.
end

macro twice n
  return n * 2

factory Stack
method mNew name
  instance size, label
  set size = 0
  set label = name
  return 7
method mPush(item)
  set size = size + 1
  me(mPut, size, item)
method mPop
  set size = size - 1
  return me(mGet, size + 1)
end mPop
method mLabel
  return label
end

factory Counter
method mPop
  instance me, size
  set size = size + 1
  return size
--= parent Chick
property age
on birth me, days
  age = days
  return me
end
--= behavior Egg
on birth me
  put #hatched
end
