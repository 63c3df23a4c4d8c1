on mouseUp
  put "dot"
end
