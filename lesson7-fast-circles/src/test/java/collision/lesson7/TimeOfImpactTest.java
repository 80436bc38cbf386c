package collision.lesson7;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import collision.shapes.Vector2;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/**
 * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
 *
 * <p>These tests were generated from TimeOfImpactLesson.java, in the kit.
 */
@LessonTest
@DisplayName("Lesson 7: fast circles")
class TimeOfImpactTest {
  @Nested
  @DisplayName("Step 1: Head-on")
  class Step1 {
    @Test
    @DisplayName("1.1 Jumping right over the peg")
    void jumpingRightOverThePeg() {
      Circle moving = new Circle(70, 100, 20);
      Vector2 move = new Vector2(320, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.25, within(0.001));
    }

    @Test
    @DisplayName("1.2 Stopping short of the peg")
    void stoppingShortOfThePeg() {
      Circle moving = new Circle(70, 100, 20);
      Vector2 move = new Vector2(50, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.3 Ending a little way into the peg")
    void endingALittleWayIntoThePeg() {
      Circle moving = new Circle(90, 100, 20);
      Vector2 move = new Vector2(80, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.75, within(0.001));
    }

    @Test
    @DisplayName("1.4 From the right")
    void fromTheRight() {
      Circle moving = new Circle(310, 100, 20);
      Vector2 move = new Vector2(-200, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.3, within(0.001));
    }

    @Test
    @DisplayName("1.5 From above")
    void fromAbove() {
      Circle moving = new Circle(200, 10, 20);
      Vector2 move = new Vector2(0, 80);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.5, within(0.001));
    }

    @Test
    @DisplayName("1.6 From below, on a slant")
    void fromBelowOnASlant() {
      Circle moving = new Circle(140, 180, 20);
      Vector2 move = new Vector2(120, -160);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.25, within(0.001));
    }

    @Test
    @DisplayName("1.7 Stopping short, on a slant")
    void stoppingShortOnASlant() {
      Circle moving = new Circle(80, 10, 20);
      Vector2 move = new Vector2(64, 48);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.8 Straight at the peg")
    void straightAtThePeg() {
      Circle moving = new Circle(86.25, -231.75, 20);
      Vector2 move = new Vector2(84, 112);
      Circle still = new Circle(126, -178.75, 20);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.1875, within(0.001));
    }

    @Test
    @DisplayName("1.9 Straight at the peg")
    void straightAtThePeg2() {
      Circle moving = new Circle(348, 116, 18);
      Vector2 move = new Vector2(-240, 100);
      Circle still = new Circle(180, 186, 34);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.5, within(0.001));
    }

    @Test
    @DisplayName("1.10 Straight at the peg, but stopping short")
    void straightAtThePegButStoppingShort() {
      Circle moving = new Circle(487.5, 79.25, 15);
      Vector2 move = new Vector2(-96, 40);
      Circle still = new Circle(307.5, 154.25, 24);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.11 Straight at the peg, but stopping short")
    void straightAtThePegButStoppingShort2() {
      Circle moving = new Circle(-249.5, 497.75, 13);
      Vector2 move = new Vector2(32, -60);
      Circle still = new Circle(-183.5, 374, 38);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.12 Straight at the peg")
    void straightAtThePeg3() {
      Circle moving = new Circle(481.5, 435.5, 21);
      Vector2 move = new Vector2(-160, -168);
      Circle still = new Circle(311.5, 257, 37);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.8125, within(0.001));
    }

    @Test
    @DisplayName("1.13 Straight at the peg, but stopping short")
    void straightAtThePegButStoppingShort3() {
      Circle moving = new Circle(-183.75, 110, 23);
      Vector2 move = new Vector2(84, 80);
      Circle still = new Circle(-31.5, 255, 35);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.14 Straight at the peg, but stopping short")
    void straightAtThePegButStoppingShort4() {
      Circle moving = new Circle(121.75, -136, 40);
      Vector2 move = new Vector2(-100, 0);
      Circle still = new Circle(-52.5, -136, 28);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.15 Straight at the peg, but stopping short")
    void straightAtThePegButStoppingShort5() {
      Circle moving = new Circle(-127, -35.5, 10);
      Vector2 move = new Vector2(0, 72);
      Circle still = new Circle(-127, 102, 24);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.16 Straight at the peg")
    void straightAtThePeg4() {
      Circle moving = new Circle(-150, 152, 15);
      Vector2 move = new Vector2(-24, -32);
      Circle still = new Circle(-189, 100, 35);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.375, within(0.001));
    }

    @Test
    @DisplayName("1.17 Straight at the peg, but stopping short")
    void straightAtThePegButStoppingShort6() {
      Circle moving = new Circle(163.5, -162.25, 14);
      Vector2 move = new Vector2(80, 84);
      Circle still = new Circle(288.5, -31, 15);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("1.18 Straight at the peg")
    void straightAtThePeg5() {
      Circle moving = new Circle(121.5, -128, 15);
      Vector2 move = new Vector2(-124, 0);
      Circle still = new Circle(41, -128, 19);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.375, within(0.001));
    }

    @Test
    @DisplayName("1.19 Straight at the peg")
    void straightAtThePeg6() {
      Circle moving = new Circle(68.25, 116, 23);
      Vector2 move = new Vector2(-60, -144);
      Circle still = new Circle(27, 17, 16);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.4375, within(0.001));
    }
  }

  @Nested
  @DisplayName("Step 2: Off centre")
  class Step2 {
    @Test
    @DisplayName("2.1 The README's example")
    void theReadmesExample() {
      Circle moving = new Circle(2, 7, 2);
      Vector2 move = new Vector2(16, 0);
      Circle still = new Circle(10, 10, 3);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.25, within(0.001));
    }

    @Test
    @DisplayName("2.2 Passing above the peg")
    void passingAboveThePeg() {
      Circle moving = new Circle(100, 30, 20);
      Vector2 move = new Vector2(200, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.3 Clipping the peg's side")
    void clippingThePegsSide() {
      Circle moving = new Circle(240, 10, 20);
      Vector2 move = new Vector2(0, 150);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.4, within(0.001));
    }

    @Test
    @DisplayName("2.4 On course to clip it, but stopping short")
    void onCourseToClipItButStoppingShort() {
      Circle moving = new Circle(100, 60, 20);
      Vector2 move = new Vector2(64, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.5 Clipping the peg on a slant")
    void clippingThePegOnASlant() {
      Circle moving = new Circle(310, 180, 20);
      Vector2 move = new Vector2(-160, -80);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.5, within(0.001));
    }

    @Test
    @DisplayName("2.6 Passing by on a slant")
    void passingByOnASlant() {
      Circle moving = new Circle(60, 140, 20);
      Vector2 move = new Vector2(160, -160);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.7 A tiny ball and a tiny peg")
    void aTinyBallAndATinyPeg() {
      Circle moving = new Circle(0, 0, 0.125);
      Vector2 move = new Vector2(0.25, 0);
      Circle still = new Circle(0.375, 0.1875, 0.1875);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.5, within(0.001));
    }

    @Test
    @DisplayName("2.8 A bullet of radius 0")
    void aBulletOfRadius0() {
      Circle moving = new Circle(100, 82, 0);
      Vector2 move = new Vector2(200, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.38, within(0.001));
    }

    @Test
    @DisplayName("2.9 Passing by")
    void passingBy() {
      Circle moving = new Circle(-155, -130, 35);
      Vector2 move = new Vector2(-112, -84);
      Circle still = new Circle(-147, -199, 22);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.10 Passing by")
    void passingBy2() {
      Circle moving = new Circle(-127.25, 99, 7);
      Vector2 move = new Vector2(105, -100);
      Circle still = new Circle(-121, 53, 15);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.11 At the peg from an angle")
    void atThePegFromAnAngle() {
      Circle moving = new Circle(13.5, -202.75, 16);
      Vector2 move = new Vector2(-8, 140);
      Circle still = new Circle(-13, -114, 35);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.3125, within(0.001));
    }

    @Test
    @DisplayName("2.12 At the peg from an angle")
    void atThePegFromAnAngle2() {
      Circle moving = new Circle(92.25, 58, 13);
      Vector2 move = new Vector2(-12, 108);
      Circle still = new Circle(61, 180.25, 16);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.9375, within(0.001));
    }

    @Test
    @DisplayName("2.13 At the peg from an angle")
    void atThePegFromAnAngle3() {
      Circle moving = new Circle(-78.5, -150, 5);
      Vector2 move = new Vector2(-112, -40);
      Circle still = new Circle(-177.5, -188, 12);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.75, within(0.001));
    }

    @Test
    @DisplayName("2.14 At the peg from an angle, but stopping short")
    void atThePegFromAnAngleButStoppingShort() {
      Circle moving = new Circle(290.75, -266.25, 18);
      Vector2 move = new Vector2(-108, 148);
      Circle still = new Circle(156, -61, 34);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.15 At the peg from an angle, but stopping short")
    void atThePegFromAnAngleButStoppingShort2() {
      Circle moving = new Circle(-232.75, 309.25, 21);
      Vector2 move = new Vector2(164, -180);
      Circle still = new Circle(30.5, 37, 39);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.16 At the peg from an angle")
    void atThePegFromAnAngle4() {
      Circle moving = new Circle(233.5, 206.25, 5);
      Vector2 move = new Vector2(80, -124);
      Circle still = new Circle(276.5, 137, 12);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.4375, within(0.001));
    }

    @Test
    @DisplayName("2.17 At the peg from an angle, but stopping short")
    void atThePegFromAnAngleButStoppingShort3() {
      Circle moving = new Circle(593, 607.75, 11);
      Vector2 move = new Vector2(-200, -180);
      Circle still = new Circle(340, 384.25, 24);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.18 At the peg from an angle")
    void atThePegFromAnAngle5() {
      Circle moving = new Circle(-119.5, 163.75, 23);
      Vector2 move = new Vector2(196, -100);
      Circle still = new Circle(88, 61.25, 16);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.875, within(0.001));
    }

    @Test
    @DisplayName("2.19 Passing by")
    void passingBy3() {
      Circle moving = new Circle(45, 245, 27);
      Vector2 move = new Vector2(-168, -160);
      Circle still = new Circle(43, 163, 28);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("2.20 At the peg from an angle")
    void atThePegFromAnAngle6() {
      Circle moving = new Circle(-192.75, -187.25, 15);
      Vector2 move = new Vector2(20, 168);
      Circle still = new Circle(-157, -77.75, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.4375, within(0.001));
    }
  }

  @Nested
  @DisplayName("Step 3: Moving away, or not at all")
  class Step3 {
    @Test
    @DisplayName("3.1 Moving straight away")
    void movingStraightAway() {
      Circle moving = new Circle(280, 100, 20);
      Vector2 move = new Vector2(120, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.2 Moving away on a slant")
    void movingAwayOnASlant() {
      Circle moving = new Circle(140, 60, 20);
      Vector2 move = new Vector2(-80, -20);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.3 Not moving at all")
    void notMovingAtAll() {
      Circle moving = new Circle(100, 100, 20);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.4 Further away across, but closer down")
    void furtherAwayAcrossButCloserDown() {
      Circle moving = new Circle(210, 0, 20);
      Vector2 move = new Vector2(40, 120);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.5, within(0.001));
    }

    @Test
    @DisplayName("3.5 Creeping up on the peg")
    void creepingUpOnThePeg() {
      Circle moving = new Circle(149.75, 100, 20);
      Vector2 move = new Vector2(0.5, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.5, within(0.001));
    }

    @Test
    @DisplayName("3.6 Not moving")
    void notMoving() {
      Circle moving = new Circle(440, 317.25, 21);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(308, 295.25, 34);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.7 Not moving")
    void notMoving2() {
      Circle moving = new Circle(-13, 191.5, 19);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(50.5, 244, 15);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.8 Moving away")
    void movingAway() {
      Circle moving = new Circle(90.5, 360, 9);
      Vector2 move = new Vector2(-24, 96);
      Circle still = new Circle(115, 321, 20);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.9 At the peg from an angle")
    void atThePegFromAnAngle() {
      Circle moving = new Circle(26, -128.5, 22);
      Vector2 move = new Vector2(-184, -24);
      Circle still = new Circle(-75.5, -103, 33);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.3125, within(0.001));
    }

    @Test
    @DisplayName("3.10 At the peg from an angle")
    void atThePegFromAnAngle2() {
      Circle moving = new Circle(492, 411.75, 22);
      Vector2 move = new Vector2(-220, -108);
      Circle still = new Circle(333.5, 316.25, 13);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.625, within(0.001));
    }

    @Test
    @DisplayName("3.11 Not moving")
    void notMoving3() {
      Circle moving = new Circle(-129.5, -22, 32);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(59.5, -193, 28);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.12 Moving away")
    void movingAway2() {
      Circle moving = new Circle(29.5, -77, 20);
      Vector2 move = new Vector2(160, -64);
      Circle still = new Circle(-20.5, -43, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.13 At the peg from an angle")
    void atThePegFromAnAngle3() {
      Circle moving = new Circle(-74.5, 189.25, 11);
      Vector2 move = new Vector2(-68, 96);
      Circle still = new Circle(-115, 225.25, 29);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.125, within(0.001));
    }

    @Test
    @DisplayName("3.14 At the peg from an angle")
    void atThePegFromAnAngle4() {
      Circle moving = new Circle(-17.5, 150.25, 17);
      Vector2 move = new Vector2(-12, 68);
      Circle still = new Circle(-30.5, 191.25, 9);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.25, within(0.001));
    }

    @Test
    @DisplayName("3.15 At the peg from an angle")
    void atThePegFromAnAngle5() {
      Circle moving = new Circle(66.25, 79, 13);
      Vector2 move = new Vector2(36, 128);
      Circle still = new Circle(88.5, 108, 16);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.0625, within(0.001));
    }

    @Test
    @DisplayName("3.16 Moving away")
    void movingAway3() {
      Circle moving = new Circle(338, 186.75, 8);
      Vector2 move = new Vector2(144, -116);
      Circle still = new Circle(236, 272, 21);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("3.17 At the peg from an angle")
    void atThePegFromAnAngle6() {
      Circle moving = new Circle(384.75, 20.25, 18);
      Vector2 move = new Vector2(-180, 68);
      Circle still = new Circle(241, 115, 34);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.6875, within(0.001));
    }
  }

  @Nested
  @DisplayName("Step 4: Already colliding")
  class Step4 {
    @Test
    @DisplayName("4.1 Overlapping, and going deeper")
    void overlappingAndGoingDeeper() {
      Circle moving = new Circle(160, 100, 20);
      Vector2 move = new Vector2(160, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.2 Overlapping, and on the way out")
    void overlappingAndOnTheWayOut() {
      Circle moving = new Circle(230, 120, 20);
      Vector2 move = new Vector2(100, 20);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.3 Overlapping, and not moving")
    void overlappingAndNotMoving() {
      Circle moving = new Circle(200, 60, 20);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.4 Starting at the peg's centre")
    void startingAtThePegsCentre() {
      Circle moving = new Circle(200, 100, 20);
      Vector2 move = new Vector2(90, -30);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.5 Starting close, but clear")
    void startingCloseButClear() {
      Circle moving = new Circle(160, 60, 20);
      Vector2 move = new Vector2(40, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.25, within(0.001));
    }

    @Test
    @DisplayName("4.6 Overlapping from the start")
    void overlappingFromTheStart() {
      Circle moving = new Circle(252.5, 25.25, 32);
      Vector2 move = new Vector2(-110, -149);
      Circle still = new Circle(272.5, 4.25, 25);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.7 Overlapping from the start")
    void overlappingFromTheStart2() {
      Circle moving = new Circle(-62, 13, 50);
      Vector2 move = new Vector2(-33, 17);
      Circle still = new Circle(-26, 61, 38);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.8 Not moving")
    void notMoving() {
      Circle moving = new Circle(-17.5, -391, 19);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(145.5, -196, 46);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("4.9 Not moving")
    void notMoving2() {
      Circle moving = new Circle(-111.5, 215.5, 12);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(-152, 232, 22);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("4.10 Overlapping from the start")
    void overlappingFromTheStart3() {
      Circle moving = new Circle(-10, 316.25, 30);
      Vector2 move = new Vector2(-42, -141);
      Circle still = new Circle(5, 352.25, 20);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.11 Overlapping from the start")
    void overlappingFromTheStart4() {
      Circle moving = new Circle(266, -161, 27);
      Vector2 move = new Vector2(-135, 83);
      Circle still = new Circle(230, -146, 48);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.12 Overlapping from the start")
    void overlappingFromTheStart5() {
      Circle moving = new Circle(209.5, 39, 17);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(191.5, 63, 26);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.13 Not moving")
    void notMoving3() {
      Circle moving = new Circle(-108.75, 35.25, 19);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(-138, -51, 41);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("4.14 Moving away")
    void movingAway() {
      Circle moving = new Circle(79.5, 256, 19);
      Vector2 move = new Vector2(-72, 64);
      Circle still = new Circle(177.5, 175, 36);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("4.15 At the peg from an angle")
    void atThePegFromAnAngle() {
      Circle moving = new Circle(-145.75, 494.75, 7);
      Vector2 move = new Vector2(180, -216);
      Circle still = new Circle(21.5, 299.25, 22);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.8125, within(0.001));
    }

    @Test
    @DisplayName("4.16 Overlapping from the start")
    void overlappingFromTheStart6() {
      Circle moving = new Circle(-78, -30, 23);
      Vector2 move = new Vector2(-139, -105);
      Circle still = new Circle(-105, -66, 57);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("4.17 At the peg from an angle")
    void atThePegFromAnAngle2() {
      Circle moving = new Circle(295.5, 34.5, 20);
      Vector2 move = new Vector2(32, -76);
      Circle still = new Circle(343.5, -80, 32);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.875, within(0.001));
    }
  }

  @Nested
  @DisplayName("Step 5: Just touching")
  class Step5 {
    @Test
    @DisplayName("5.1 Touching just as the move ends")
    void touchingJustAsTheMoveEnds() {
      Circle moving = new Circle(86, 100, 20);
      Vector2 move = new Vector2(64, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(1, within(0.001));
    }

    @Test
    @DisplayName("5.2 Stopping a hair short")
    void stoppingAHairShort() {
      Circle moving = new Circle(85.75, 100, 20);
      Vector2 move = new Vector2(64, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.3 Grazing the top of the peg")
    void grazingTheTopOfThePeg() {
      Circle moving = new Circle(80, 50, 20);
      Vector2 move = new Vector2(256, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.46875, within(0.001));
    }

    @Test
    @DisplayName("5.4 Missing the top by a hair")
    void missingTheTopByAHair() {
      Circle moving = new Circle(80, 49.75, 20);
      Vector2 move = new Vector2(256, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.5 Touching at the start, and moving away")
    void touchingAtTheStartAndMovingAway() {
      Circle moving = new Circle(230, 140, 20);
      Vector2 move = new Vector2(80, 20);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("5.6 Touching at the start, and moving closer")
    void touchingAtTheStartAndMovingCloser() {
      Circle moving = new Circle(150, 100, 20);
      Vector2 move = new Vector2(64, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("5.7 Touching, and not moving")
    void touchingAndNotMoving() {
      Circle moving = new Circle(200, 50, 20);
      Vector2 move = new Vector2(0, 0);
      Circle still = new Circle(200, 100, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("5.8 Grazing the peg")
    void grazingThePeg() {
      Circle moving = new Circle(237.5, 338, 12);
      Vector2 move = new Vector2(0, -128);
      Circle still = new Circle(205.5, 278, 20);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0.46875, within(0.001));
    }

    @Test
    @DisplayName("5.9 Starting a hair away, and leaving")
    void startingAHairAwayAndLeaving() {
      Circle moving = new Circle(-100, 186, 17);
      Vector2 move = new Vector2(78, 99);
      Circle still = new Circle(-140, 144, 40.5);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.10 Touching at the start")
    void touchingAtTheStart() {
      Circle moving = new Circle(-152, -37, 10);
      Vector2 move = new Vector2(28, 10);
      Circle still = new Circle(-173, -57, 19);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("5.11 Starting a hair away, and leaving")
    void startingAHairAwayAndLeaving2() {
      Circle moving = new Circle(-103, 331.25, 11);
      Vector2 move = new Vector2(-51, -60);
      Circle still = new Circle(-82, 351.25, 17.25);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.12 Only just passing by")
    void onlyJustPassingBy() {
      Circle moving = new Circle(13.5, 85.25, 27);
      Vector2 move = new Vector2(-128, 0);
      Circle still = new Circle(-90.5, 7, 51);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.13 Stopping just short")
    void stoppingJustShort() {
      Circle moving = new Circle(356, 558.5, 24);
      Vector2 move = new Vector2(0, -256);
      Circle still = new Circle(356, 251.25, 27);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.14 Touching at the start")
    void touchingAtTheStart2() {
      Circle moving = new Circle(133.5, -109, 24);
      Vector2 move = new Vector2(45, 30);
      Circle still = new Circle(113.5, -157, 28);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("5.15 Only just passing by")
    void onlyJustPassingBy2() {
      Circle moving = new Circle(278.5, 313, 32);
      Vector2 move = new Vector2(0, 256);
      Circle still = new Circle(230, 377, 16);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.16 Touching as the move ends")
    void touchingAsTheMoveEnds() {
      Circle moving = new Circle(-37, -42.75, 16);
      Vector2 move = new Vector2(128, 0);
      Circle still = new Circle(149, -42.75, 42);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(1, within(0.001));
    }

    @Test
    @DisplayName("5.17 Stopping just short")
    void stoppingJustShort2() {
      Circle moving = new Circle(-40.25, -137, 8);
      Vector2 move = new Vector2(-128, 0);
      Circle still = new Circle(-198, -137, 21);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still))
          .isEqualTo(Double.POSITIVE_INFINITY);
    }

    @Test
    @DisplayName("5.18 Touching at the start")
    void touchingAtTheStart3() {
      Circle moving = new Circle(115, 249, 31);
      Vector2 move = new Vector2(38, 25);
      Circle still = new Circle(75, 207, 27);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }

    @Test
    @DisplayName("5.19 Touching at the start")
    void touchingAtTheStart4() {
      Circle moving = new Circle(194, 286, 9);
      Vector2 move = new Vector2(52, 81);
      Circle still = new Circle(179, 250, 30);
      assertThat(TimeOfImpact.timeOfImpact(moving, move, still)).isCloseTo(0, within(0.001));
    }
  }
}
