on startMovie
  put sprite(1).lokH -- error: (sprite 1) has no property named “lokH”. Did you mean “locH”?
end
