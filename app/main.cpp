#include "app/cli/CommandLine.h"
#include "app/editor/shell/Editor.h"

int main(int argc, char** argv)
{
    return footlight::app::runCommandLine(argc, argv, footlight::app::runEditor);
}
