--= sprite 1 1 1 dot 100 100
on startMovie
  s = sprite(1)
  s.quad = [point(10, 10), point(50, 10), point(50, 30), point(10, 30)]
  put [s.rect, s.rotation, s.skew] -- expect: [rect(10, 10, 50, 30), 0.0000, 0.0000]
  s.quad = [point(50, 10), point(10, 10), point(10, 30), point(50, 30)]
  put [s.rect, s.rotation, s.flipH, s.flipV] -- expect: [rect(10, 10, 50, 30), 0.0000, 1, 0]
  s.quad = [point(10, 30), point(50, 30), point(50, 10), point(10, 10)]
  put [s.rect, s.rotation, s.flipH, s.flipV] -- expect: [rect(10, 10, 50, 30), 0.0000, 0, 1]
  leaning = [point(40, 0), point(120, 60), point(90, 100), point(10, 40)]
  s.quad = leaning
  put [s.width, s.height, s.flipV] -- expect: [100, 50, 0]
  repeat with n = 1 to 4
    gap = s.quad[n] - leaning[n]
    if abs(gap.locH) + abs(gap.locV) > 0.01 then put gap
  end repeat
  s.quad = [point(20, 0), point(40, 0), point(60, 20), point(0, 20)]
  -- expect: warning: A quad's opposite sides must be parallel, so the sprite takes the nearest such shape.
  put s.rect -- expect: rect(10, 0, 50, 20)
  s.quad = [point(0, 0)] -- error: Expected a list of four points
end
