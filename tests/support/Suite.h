#pragma once

#include <QObject>

namespace footlight::tests {

/// Adds a test class to its program. `PROGRAM ClassName [Qt Test's arguments]` runs one class, and `PROGRAM` all.
struct Registration {
    explicit Registration(const QMetaObject& type, QObject* (*create)());
};

} // namespace footlight::tests

#define FOOTLIGHT_TEST(Class)                                                                                          \
    static const footlight::tests::Registration registrationOf##Class(Class::staticMetaObject,                         \
                                                                      []() -> QObject* { return new (Class); });
