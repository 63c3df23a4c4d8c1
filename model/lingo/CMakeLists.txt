add_library(footlight_lingo STATIC
    Suggestion.cpp
    builtins/Builtins.cpp
    builtins/Colors.cpp
    builtins/Control.cpp
    builtins/Dates.cpp
    builtins/Evaluation.cpp
    builtins/Instances.cpp
    builtins/Lists.cpp
    builtins/Numbers.cpp
    builtins/Points.cpp
    builtins/Strings.cpp
    builtins/Timecodes.cpp
    builtins/Types.cpp
    compiler/CallCompiler.cpp
    compiler/Compiler.cpp
    compiler/ConditionCompiler.cpp
    compiler/Emitter.cpp
    compiler/ExpressionCompiler.cpp
    compiler/HandlerCompiler.cpp
    compiler/PlaceCompiler.cpp
    editing/Definitions.cpp
    editing/Glossary.cpp
    editing/NameSpot.cpp
    editing/Pieces.cpp
    editing/Structure.cpp
    editing/TextSearch.cpp
    syntax/BlockParser.cpp
    syntax/CommandParser.cpp
    syntax/ExpressionParser.cpp
    syntax/Lexer.cpp
    syntax/Parser.cpp
    syntax/PhraseParser.cpp
    syntax/TokenCursor.cpp
    syntax/Tree.cpp
    vm/Access.cpp
    vm/Calendar.cpp
    vm/Calls.cpp
    vm/Chunks.cpp
    vm/Coercion.cpp
    vm/Collation.cpp
    vm/Comparison.cpp
    vm/Heap.cpp
    vm/HeapCopy.cpp
    vm/Interpreter.cpp
    vm/Operators.cpp
    vm/Printing.cpp
    vm/PropLists.cpp
    vm/StateHash.cpp
    vm/Symbols.cpp
    vm/Vm.cpp
    vm/VmCopy.cpp
    vm/Vocabulary.cpp
)
target_link_libraries(footlight_lingo PUBLIC footlight_base)

# The interpreter is one large function, which is compiled best on its own.
set_source_files_properties(vm/Interpreter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
