on startMovie
  m = new(#vectorShape)
  put m.type -- expect: #vectorShape
  m.addVertex(1, point(0, 0))
  addVertex(m, 2, point(40, 0), 5, 6, -5, -6)
  m.addVertex(3, point(40, 30))
  put m.vertexList[2] -- expect: [#vertex: point(40, 0), #handle1: point(5, 6), #handle2: point(-5, -6)]
  m.moveVertexHandle(2, 1, -5, -6)
  m.moveVertexHandle(2, 2, 5, 6)
  m.moveVertex(3, 10, 0)
  put m.rect -- expect: rect(0, 0, 50, 30)
  m.vertex[1] = m.vertex[1] + point(0, 2)
  put m.vertex[1] && m.vertex.count -- expect: "point(0, 2) 3"
  m.vertex[1] = point(0, 0)
  m.closed = TRUE
  m.gradientType = #radial
  put m.fillMode -- expect: #none
  m.fillMode = #gradient
  put m.gradientType -- expect: #radial
  m.fillScale = 50
  m.fillOffset = point(10, -3)
  put integer(m.fillScale) && m.fillOffset -- expect: "50 point(10, -3)"
  m.fillMode = #solid
  m.fillColor = rgb(0, 0, 255)
  put m.image.getPixel(38, 8) -- expect: rgb( 0, 0, 255 )
  m.newCurve(3)
  m.deleteVertex(1)
  put m.vertexList -- expect: [[#vertex: point(40, 0)], [#newCurve], [#vertex: point(50, 30)]]
  m.vertexList = m.vertexList
  put m.vertexList.count && m.closed -- expect: "3 1"
  m.moveVertex(3, 1, 1) -- error: There is no vertex 3 in a shape that has 2.
end
