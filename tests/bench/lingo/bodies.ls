-- Dot syntax on instances, floats and built-in functions. The cast member must be named "bodies".
property x, y, vx, vy

on new me, i
  x = cos(i) * i
  y = sin(i) * i
  vx = 0.0
  vy = 0.0
  return me
end

on startMovie
  all = []
  repeat with i = 1 to 12
    all.add(script("bodies").new(i))
  end repeat
  repeat with tick = 1 to 8000
    repeat with a in all
      repeat with b in all
        dx = b.x - a.x
        dy = b.y - a.y
        d = sqrt(dx * dx + dy * dy + 4.0)
        a.vx = a.vx + dx / (d * d * d)
        a.vy = a.vy + dy / (d * d * d)
      end repeat
    end repeat
    repeat with a in all
      a.x = a.x + a.vx * 0.0001
      a.y = a.y + a.vy * 0.0001
    end repeat
  end repeat
  put integer(abs(all[1].x) * 100)
end
