property ancestor
on startMovie
  me = rawNew(script "main")
  me.ancestor = me
  put me.missing -- error: Is it its own ancestor?
end
