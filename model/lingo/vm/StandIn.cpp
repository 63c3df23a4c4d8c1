#include "model/lingo/vm/StandIn.h"

namespace footlight::lingo {

constinit const HostType standInHostType{
    .type = standInType,
    .ilk = "void",
    .print = [](Vm&, Value) { return std::string("<not supported>"); },
    .item = [](Vm&, Value self, Value) { return self; },
    .number = [](Value) { return 0; },
};

Value passOver(Vm& vm, std::string_view what)
{
    vm.environment().warn(translated("not supported: %1", what));
    return standIn;
}

bool isPassedOver(Vm& vm, Value object, Symbol name)
{
    const Type type = object.type();
    if (type == standInType)
        return true;
    if (type != Type::System && type < Type::FirstHost)
        return false;
    const Builtin* lacking = vm.vocabulary().builtin(type, vm.symbols().intern("(lacking)"));
    if (lacking && !lacking->call(vm, std::span<const Value>(&object, 1)).isVoid())
        return true;
    const UnsupportedFeature* feature = vm.vocabulary().unsupported(type, name);
    if (!feature && !vm.vocabulary().property(type, name) && !vm.vocabulary().builtin(type, name))
        feature = vm.vocabulary().unsupported(Type::Void, name);
    if (!feature || !feature->onlyWarns || feature->isAboutSetting)
        return false;
    passOver(vm, vm.symbols().name(name));
    return true;
}

bool isNameOfXtra(std::string_view name)
{
    const bool isBuddyApi = name.size() > 4 && name.starts_with("ba") && name[2] >= 'A' && name[2] <= 'Z';
    return isBuddyApi || name.starts_with("fx_");
}

} // namespace footlight::lingo
