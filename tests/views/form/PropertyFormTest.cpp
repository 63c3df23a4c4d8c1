#include "views/form/PropertyForm.h"
#include "tests/support/Bench.h"
#include "tests/support/Suite.h"
#include "views/form/Places.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QToolButton>

using namespace footlight;
using namespace footlight::tests;
using views::Values;

class PropertyFormTest : public QObject {
    Q_OBJECT

    /// A form of one field, "p", that takes every edit.
    struct OneField : Bench {
        OneField(PropertySpec spec, Values values, Values defaults = {})
            : field{std::move(spec), std::move(values), std::move(defaults)}
            , form(show(new views::PropertyForm({document, media}, nullptr)))
        {
            field.spec.key = "p";
            connect(form, &views::PropertyForm::edited, form, [this](const std::vector<views::Change>& changes) {
                field.values = changes.front().values;
                refresh();
            });
            refresh();
        }
        void refresh() const { form->setFields({field}); }

        views::Field field;
        views::PropertyForm* form;
    };

private slots:
    void readsWhatIsTyped()
    {
        const struct {
            PropertySpec spec;
            const char* text;
            Literal expected;
        } cases[] = {
            {{.kind = PropertyKind::Integer}, " -12 ", {-12}},
            {{.kind = PropertyKind::Integer}, "1e99", {INT_MAX}},
            {{.kind = PropertyKind::Integer, .range = {{10, 1}}}, "50", {10}},
            {{.kind = PropertyKind::Float}, "2,5", {2.5}},
            {{.kind = PropertyKind::Float}, "3", {3.0}},
            {{.kind = PropertyKind::Frame}, "0", {1}},
            {{.kind = PropertyKind::String}, "<b>&", {std::string("<b>&")}},
            {{.kind = PropertyKind::Symbol}, "#left", {Literal::Symbol{"left"}}},
            {{.kind = PropertyKind::Color}, "red", {Color{255, 0, 0}}},
            {{.kind = PropertyKind::Color}, "00FF80", {Color{0, 255, 128}}},
            {{.kind = PropertyKind::Expression}, "[1, 1 + 1]", {Literal::List{{1}, {2}}}},
        };
        for (const auto& each : cases) {
            OneField one(each.spec, {Literal{}});
            Bench::type(one.control("p"), QString::fromLatin1(each.text));
            QVERIFY2(one.field.values.front().isVoid(), each.text);
            QTest::keyClick(one.control("p"), Qt::Key_Return);
            QVERIFY2(one.field.values.front() == each.expected, each.text);
        }
    }

    void aNarrowFormCutsNoWordOfALabel()
    {
        const OneField one({.label = "Eye movement", .kind = PropertyKind::Point}, {Literal{}});
        one.form->resize(1, 100);
        const auto* label = one.form->findChild<QLabel*>("pLabel");
        QTRY_VERIFY(label->width() >= label->fontMetrics().horizontalAdvance("movement"));
    }

    void aFormThatOpensOnASliderTakesTypedNumbers()
    {
        OneField one({.kind = PropertyKind::Integer, .range = {{1, 10}}}, {Literal{5}});
        one.form->focusFirstField();
        QCOMPARE(one.form->focusWidget(), one.control("p"));
    }

    void badTextIsExplainedAndEscapeDropsIt()
    {
        for (const PropertyKind kind :
             {PropertyKind::Integer, PropertyKind::Symbol, PropertyKind::Color, PropertyKind::Expression}) {
            OneField one({.kind = kind}, {Literal{7}});
            Bench::enter(one.control("p"), QStringLiteral("1 +"));
            QVERIFY(one.find("pProblem")->isVisible());
            QVERIFY(!one.form->finishTyping());
            QTest::keyClick(one.control("p"), Qt::Key_Escape);
            QVERIFY(one.form->finishTyping());
            QVERIFY(one.field.values == Values{{7}});
        }
    }

    void aParagraphKeepsItsNoBreakSpaces()
    {
        OneField one({.kind = PropertyKind::String, .format = std::string(views::paragraphFormat)},
                     {Literal{"Oui\u00a0!\nNon"}});
        QTest::keyClick(one.control("p"), Qt::Key_A);
        QVERIFY(one.form->finishTyping());
        QCOMPARE(*one.field.values.front().as<std::string>(), "aOui\u00a0!\nNon");
    }

    void floatSliderGivesRoundNumbers()
    {
        OneField one({.kind = PropertyKind::Float, .range = {{0, 1, 0.1}}}, {Literal{0.0}});
        one.control<QSlider>("p", "slider")->setValue(3);
        QVERIFY(one.field.values == Values{{0.3}});
    }

    void wheelLeavesUnfocusedControlsAlone()
    {
        OneField one({.kind = PropertyKind::Integer, .range = {{1, 10}}}, {Literal{5}});
        for (QWidget* control : {one.control("p"), one.control("p", "slider")}) {
            control->clearFocus();
            QWheelEvent wheel({4, 4}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(control, &wheel);
        }
        QVERIFY(one.field.values == Values{{5}});
    }

    void mixedRectsKeepThePartsNotEdited()
    {
        OneField one({.kind = PropertyKind::Rect}, {{RectF{1, 2, 3, 4}}, {RectF{5, 2, 7, 8}}});
        QCOMPARE(one.control("p", "left")->findChild<QLineEdit*>()->placeholderText(), "Mixed");
        QCOMPARE(one.control("p", "top")->findChild<QLineEdit*>()->text(), "2");
        Bench::enter(one.control("p", "right"), QStringLiteral("9"));
        QVERIFY(one.field.values == (Values{{RectF{1, 2, 9, 4}}, {RectF{5, 2, 9, 8}}}));
    }

    void mixedCheckBoxTurnsAllOnThenOff()
    {
        OneField one({.kind = PropertyKind::Boolean}, {{1}, {0}});
        QCOMPARE(one.control<QCheckBox>("p")->checkState(), Qt::PartiallyChecked);
        one.control<QCheckBox>("p")->click();
        QVERIFY(one.field.values == (Values{{1}, {1}}));
        one.control<QCheckBox>("p")->click();
        QVERIFY(one.field.values == (Values{{0}, {0}}));
    }

    void memberMenuFollowsTheCast()
    {
        OneField one({.kind = PropertyKind::Member, .memberTypes = {MemberType::Shape}}, {Literal{0}});
        const MemberId box = one.addShape("box");
        one.addBehavior("script", "");
        one.refresh();
        QCOMPARE(one.menuOf("p"), (QStringList{"None chosen", "box"}));
        one.choose("p", "box");
        QVERIFY(one.field.values == Values{{box}});
        one.document.reset(one.movie().withoutMember(box));
        one.refresh();
        QCOMPARE(one.control<QComboBox>("p")->currentText(), "Missing member 1");
    }

    void menusGiveTheirValues()
    {
        const struct {
            PropertySpec spec;
            const char* label;
            Literal expected;
        } cases[] = {
            {{.kind = PropertyKind::Ink}, "Matte", {8}},
            {{.kind = PropertyKind::Cursor}, "Finger", {280}},
            {{.kind = PropertyKind::Marker}, "Next marker", {Literal::Symbol{"next"}}},
            {{.kind = PropertyKind::Marker}, "Play", {std::string("Play")}},
            {{.kind = PropertyKind::Float, .choices = {{{0.5}, "half"}, {{2.0}, "twice"}}}, "twice", {2.0}},
        };
        for (const auto& each : cases) {
            OneField one(each.spec, {Literal{}});
            one.document.reset(*one.movie().withScoreSettings({.markers = {{1, "Play"}}}));
            one.refresh();
            one.choose("p", QString::fromLatin1(each.label));
            QVERIFY2(one.field.values.front() == each.expected, each.label);
        }
    }

    void symbolsAreListedAsWords()
    {
        PropertySpec spec{.kind = PropertyKind::Symbol};
        for (const char* name : {"tongueTip", "up", "locH", "plainHTML", "two_words"})
            spec.choices.push_back({{Literal::Symbol{name}}, name});
        OneField one(spec, {spec.choices.back().value});
        QCOMPARE(one.menuOf("p"), (QStringList{"Tongue tip", "Up", "Loc H", "Plain HTML", "Two_words"}));
        one.choose("p", "Tongue tip");
        QVERIFY(one.field.values == Values{{Literal::Symbol{"tongueTip"}}});
    }

    void tellsPlacesFromOtherNumbers_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("places");
        for (const auto& [keys, places] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"pSpeed pOriginH pOriginV", "Origin"},
                 {"PORIGINV poriginh", "Porigin"},
                 {"pX pY", "Point"},
                 {"pXPos pYPos my_end_h my_end_v", "End,Pos"},
                 {"pLevelStartX pLevelStartY", "Level start"},
                 {"pLimitTop pLimitLeft pLimitBottom pLimitRight", "Limit"},
                 {"pMinX pMaxX pMinY pMaxY", "Box"},
                 {"pSpeedH pSpeedV pScaleX pScaleY pSizeH pSizeV pDX pDY vx vy", ""},
                 {"pStartVelX pStartVelY pTargetOffsetH pTargetOffsetV pWobbleX pWobbleY", ""},
                 {"pLeftMargin pTopMargin pRightMargin pBottomMargin", ""},
                 {"pOriginH pWidth pLeft pRight", ""}})
            QTest::newRow(keys) << keys << places;
    }

    void tellsPlacesFromOtherNumbers()
    {
        QFETCH(QString, keys);
        std::vector<PropertySpec> specs;
        for (const QString& key : keys.split(u' '))
            specs.push_back({.key = key.toStdString(), .label = key.toStdString(), .kind = PropertyKind::Integer});
        QStringList found;
        for (const views::Place& place : views::placesIn(specs))
            found << place.label;
        QTEST(found.join(u','), "places");
    }

    void variesANumberAcrossItems()
    {
        for (const char* text : {"between 3 and 7", "3 to 7", "3..7", "3-7 evenly"}) {
            OneField one({.kind = PropertyKind::Integer}, Values(3, {4}));
            Bench::enter(one.control("p"), QString::fromLatin1(text));
            QVERIFY2(one.field.values == (Values{{3}, {5}, {7}}), text);
        }
        OneField many({.kind = PropertyKind::Integer, .range = {{1, 4}}}, Values(200, {1}));
        Bench::enter(many.control("p"), "random 3 to 7");
        const auto count = [&](int number) { return std::ranges::count(many.field.values, Literal{number}); };
        QVERIFY(count(3) > 0 && count(3) + count(4) == 200);
        QVERIFY(!std::ranges::is_sorted(many.field.values, {}, &Literal::number));

        OneField single({.kind = PropertyKind::Integer}, {Literal{4}});
        Bench::enter(single.control("p"), "3 to 7");
        QVERIFY(single.find<QLabel>("pProblem")->text().contains("several"));
        QVERIFY(single.control("p", "vary")->isHidden());
    }

    void variesFromAMenu()
    {
        OneField one({.kind = PropertyKind::Float}, Values(3, {1.0}));
        one.control<QToolButton>("p", "vary")->click();
        Bench::type(one.find("varyTo"), "-0.5");
        one.find<QPushButton>("varyEvenly")->click();
        QVERIFY(one.field.values == (Values{{1.0}, {0.25}, {-0.5}}));
    }

    void aKeyIsPressed()
    {
        OneField one({.kind = PropertyKind::Key}, {Literal{std::string("LEFT")}});
        auto* button = one.control<QPushButton>("p");
        QCOMPARE(button->text(), "Left arrow");
        for (const auto& [key, name] : {std::pair{Qt::Key_A, "a"},
                                        {Qt::Key_Tab, "tab"},
                                        {Qt::Key_F5, "f5"},
                                        {Qt::Key_Space, "space"},
                                        {Qt::Key_Escape, "space"}}) {
            button->click();
            QTest::keyClick(button, Qt::Key_CapsLock);
            QTest::keyClick(button, key);
            QVERIFY2(one.field.values == Values{{std::string(name)}}, name);
            QVERIFY(!button->isChecked());
        }
    }

    void aMessageIsChosenFromThoseAnsweredOrTyped()
    {
        OneField one({.kind = PropertyKind::Message}, {Literal{}});
        one.addBehavior("Plain", "on exitFrame\nend\non jump\nend\non getBehaviorTooltip\nend");
        one.addBehavior("Listed", "-- Answers: JUMP,\n-- duck. Sends: aim.\non aim\nend\non duck\nend\non Jump\nend");
        one.refresh();
        QCOMPARE(one.menuOf("p"), (QStringList{"None", "duck", "jump"}));
        emit one.control<QComboBox>("p")->activated(2);
        QVERIFY(one.field.values == Values{{Literal::Symbol{"jump"}}});
        Bench::enter(one.control("p"), "two words");
        QVERIFY(!one.form->finishTyping());
        Bench::enter(one.control("p"), "#fly");
        QVERIFY(one.field.values == Values{{Literal::Symbol{"fly"}}});
    }

    void aSpriteIsListedAndFlaggedOnceLost()
    {
        OneField one({.kind = PropertyKind::Sprite}, {Literal{0}});
        const MemberId box = one.addShape("box");
        one.addSprite(box);
        movie::Span named = *one.movie().span(one.addSprite(box));
        named.name = "goal";
        one.document.apply({}, one.movie().withSpan(named));
        one.refresh();
        QCOMPARE(one.menuOf("p"), (QStringList{"None", "box (channel 1)", "goal (box, channel 2)", "Any “box”"}));
        one.choose("p", "goal (box, channel 2)");
        QVERIFY(one.field.values == Values{{named.id}});
        one.document.apply({}, one.movie().withoutSpan(named.id));
        one.refresh();
        QCOMPARE(one.control<QComboBox>("p")->currentText(), "Deleted sprite");
    }

    void resetShowsOnlyBesideAChangedValue()
    {
        OneField one({.kind = PropertyKind::Integer}, {Literal{2}}, {Literal{5}});
        QTRY_VERIFY(one.find("pReset")->isVisible());
        one.find<QToolButton>("pReset")->click();
        QVERIFY(one.field.values == Values{{5}});
        QVERIFY(!one.find("pReset")->isVisible());
    }
};

FOOTLIGHT_TEST(PropertyFormTest)
#include "PropertyFormTest.moc"
