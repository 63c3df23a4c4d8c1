-- Property lists and how keys match.
on startMovie
  put [:]
  p = [#hue:3,#tag:"x"]
  put p
  put p.hue
  put p[#tag]
  put the hue of p
  put getProp(p, #HUE)
  put p[2]
  put getPropAt(p, 2)
  put getaProp(p, #gone)
  put findPos(p, #tag)
  put findPos(p, #gone)
  put getOne(p, 3)
  p.hue = 4
  p[#age] = 9
  put p
  addProp p, #hue, 7
  put p
  deleteProp p, #hue
  put p
  q = ["Key": 1]
  put q["Key"]
  put getaProp(q, "key")
  set d to [:]
  addprop d, #pace, [#label:"Pace:", ¬
    #span: [#low:1, #high:8]]
  put d[#pace].span.high
  put d.count
end

-- expect: [:]
-- expect: [#hue: 3, #tag: "x"]
-- expect: 3
-- expect: "x"
-- expect: 3
-- expect: 3
-- expect: "x"
-- expect: #tag
-- expect: <Void>
-- expect: 2
-- expect: <Void>
-- expect: #hue
-- expect: [#hue: 4, #tag: "x", #age: 9]
-- expect: [#hue: 4, #tag: "x", #age: 9, #hue: 7]
-- expect: [#tag: "x", #age: 9, #hue: 7]
-- expect: 1
-- expect: <Void>
-- expect: 8
-- expect: 1
