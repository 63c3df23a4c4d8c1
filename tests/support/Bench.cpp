#include "tests/support/Bench.h"

#include "model/movie/cast/CastEdits.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QTest>

namespace footlight::tests {

const char* const speedBehavior = R"(property pSpeed, pOrigin
on getPropertyDescriptionList me
  d = [:]
  d[#pSpeed] = [#comment: "Speed:", #format: #integer, #default: 5, #range: [#min: 1, #max: 10]]
  d[#pOrigin] = [#comment: "Origin:", #format: #point, #default: point(1, 2)]
  return d
end
)";

Bench::Bench()
{
    window.setLayout(new QHBoxLayout);
    window.resize(640, 700);
}

void Bench::addToWindow(QWidget* panel)
{
    window.layout()->addWidget(panel);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

MemberId Bench::addMember(movie::Member member)
{
    const movie::AddedMember added = *movie::addMember(movie(), std::move(member));
    document.reset(added.movie);
    return added.id;
}

MemberId Bench::addShape(const std::string& name)
{
    return addMember({.name = name, .content = movie::Shape{}});
}

MemberId Bench::addBehavior(const std::string& name, const std::string& text)
{
    return addMember(
        {.name = name, .content = movie::Script{}, .script = movie::File::of("scripts/" + name + ".ls", text)});
}

SpanId Bench::addSprite(MemberId member, Point loc)
{
    movie::Span span{.id = movie().nextSpanId(), .channel = movie().score().lastChannel() + 1, .end = 15};
    span.keyframes.front().pose = {.member = member, .loc = loc};
    document.reset(*movie().withSpan(span));
    return span.id;
}

void Bench::attach(SpanId span, MemberId script, const std::vector<movie::Parameter>& values)
{
    const movie::AttachedBehavior attached = *movie::attachToSpans(movie(), {&span, 1}, script);
    document.reset(*movie::setParameters(attached.movie, attached.refs, values));
}

Literal Bench::stored(SpanId span, const char* key, int index) const
{
    const movie::Attachment* attachment = movie::findAttachment(movie(), {span, index});
    return attachment && attachment->parameter(key) ? *attachment->parameter(key) : Literal{};
}

void Bench::type(QWidget* control, const QString& text)
{
    control->setFocus();
    QTest::keySequence(control, QKeySequence::SelectAll);
    QTest::keyClicks(control, text);
}

void Bench::enter(QWidget* control, const QString& text)
{
    type(control, text);
    QTest::keyClick(control, Qt::Key_Return);
}

void Bench::choose(const char* key, const QString& label) const
{
    auto* menu = control<QComboBox>(key);
    QVERIFY2(menu->findText(label) >= 0, qPrintable(label));
    menu->setCurrentText(label);
    emit menu->activated(menu->currentIndex());
}

QStringList Bench::menuOf(const char* key) const
{
    const auto* menu = control<QComboBox>(key);
    QStringList labels;
    for (int index = 0; index < menu->count(); ++index)
        labels.append(menu->itemText(index));
    return labels;
}

} // namespace footlight::tests
